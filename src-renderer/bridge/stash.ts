/** One string in a browser's storage. Where storage is blocked or full, it lasts only as long as the page. */
export function stash(storage: 'localStorage' | 'sessionStorage', key: string) {
  let unstored: string | null = null;
  return {
    key,
    read(): string | null {
      try {
        return unstored ?? window[storage].getItem(key);
      } catch {
        return null;
      }
    },
    write(value: string | null): void {
      try {
        unstored = null;
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, value);
      } catch {
        unstored = value;
      }
    },
  };
}
