import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../ui/button.tsx';

interface Props {
  label: string;
  name: string;
  multiple?: boolean;
  onPick(files: [File, ...File[]]): Promise<unknown>;
}

/** A button that lets the user pick JSON files. */
export function FileButton({ label, onPick, ...field }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);

  async function take(input: HTMLInputElement): Promise<void> {
    const [first, ...rest] = input.files ?? [];
    if (first) await onPick([first, ...rest]);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = '';
  }

  return (
    <>
      <Button label={label} onClick={() => picker.current?.click()} />
      <input
        {...field}
        type="file"
        accept=".json,application/json"
        hidden
        ref={picker}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
