/** The whole document is written again at each move of the slider, so its slow parts are converted only once. */
export function cached<Option, Result>(
  convert: (text: string, option: Option) => Result,
): (text: string, option: Option) => Result {
  const results = new Map<string, Result>();
  return (text, option) => {
    const key = `${option} ${text}`;
    if (!results.has(key)) results.set(key, convert(text, option));
    return results.get(key) as Result;
  };
}
