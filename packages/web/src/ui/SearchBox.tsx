import { Search } from 'lucide-react';
import type { Ref } from 'react';
import { searchBox, searchIcon, searchInput } from './controls.css';
import { useHydrated } from './hydration';
import { MAX_QUERY_LENGTH } from './search';

interface Props {
  ref?: Ref<HTMLInputElement>;
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ ref, label, value, onChange }: Props) {
  return (
    <div className={searchBox}>
      <Search className={searchIcon} />
      <input
        ref={ref}
        type="search"
        className={searchInput}
        aria-label={label}
        placeholder={`${label}...`}
        maxLength={MAX_QUERY_LENGTH}
        disabled={!useHydrated()}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
