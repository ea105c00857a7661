import { useEffect, useState } from 'preact/hooks';

/** The result of the latest `load`, which runs whenever one of `inputs` changes. An earlier result stays until then. */
export function useAwaited<Result>(load: () => Promise<Result>, inputs: unknown[]): Result | undefined {
  const [result, setResult] = useState<Result>();
  useEffect(() => {
    let isLatest = true;
    load().then((loaded) => isLatest && setResult(loaded));
    return () => {
      isLatest = false;
    };
  }, inputs);
  return result;
}
