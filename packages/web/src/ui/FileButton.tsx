import { type ReactNode, useRef } from 'react';
import { useHydrated } from './hydration';

interface Props {
  className: string;
  onFile?(file: File): void;
  /** Instead of `onFile`, to take several, or with `folder` all that a folder holds. */
  onFiles?(files: File[]): void;
  folder?: boolean;
  children: ReactNode;
}

export function FileButton({ className, onFile, onFiles, folder, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        className={className}
        disabled={!useHydrated()}
        onClick={() => picker.current?.click()}
      >
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple={!!onFiles}
        {...(folder && { webkitdirectory: '' })}
        hidden
        onChange={({ target }) => {
          const files = Array.from(target.files ?? []);
          if (files[0]) onFile?.(files[0]);
          onFiles?.(files);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
