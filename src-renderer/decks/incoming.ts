import { onScopeDispose, ref, shallowRef } from 'vue';
import type { CardKind } from '@shared/cards';
import type { Separator } from '@shared/contract/deck-limits';
import type { ReadingHints } from '@shared/contract/decks';
import { kept } from '../kit/kept';

/** Longer text would make the field slow, so it is previewed like a file. */
const MAX_EDITABLE_PASTE = 200_000;
export const FIRST_ROWS = ['auto', 'header', 'card'] as const;

/** All of an import that outlasts a reload. Of a file, only its name does. */
export interface ImportForm {
  isOpen: boolean;
  typed: string;
  fileName: string;
  kind: CardKind | 'auto';
  separator: Separator | 'auto';
  firstRow: (typeof FIRST_ROWS)[number];
  /** What the person has said of this file's encoding, columns and lists. */
  hints?: Pick<ReadingHints, 'encoding' | 'columns' | 'each' | 'lists' | 'noted'>;
}

const CLOSED: ImportForm = {
  isOpen: false,
  typed: '',
  fileName: '',
  kind: 'auto',
  separator: 'auto',
  firstRow: 'auto',
};

/** Cards on their way in: a file, or pasted text made into one. */
export const pastedFile = (text: string): File => new File([text], '');

export function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:.*?(?:base64,|$)/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Opens the import preview for whatever is dropped on the window or pasted into it. */
export function useIncoming(into = '') {
  const form = kept(`deck-import:${into}`, CLOSED);
  const file = shallowRef<File | null>(null);
  const dragging = ref(false);
  const stop = new AbortController();
  onScopeDispose(() => stop.abort());
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, handle, { signal: stop.signal });

  function offer(offered: File | null): void {
    file.value = offered;
    if ((offered?.name ?? '') !== form.value.fileName) form.value.hints = undefined;
    Object.assign(form.value, { isOpen: true, fileName: offered?.name ?? '' });
  }

  function offerText(text: string): void {
    if (text.length > MAX_EDITABLE_PASTE) return offer(pastedFile(text));
    form.value.typed = [form.value.typed.trimEnd(), text].filter(Boolean).join('\n');
    offer(null);
  }

  function close(): void {
    file.value = null;
    form.value = { ...CLOSED };
  }

  on('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging.value = true;
  });
  on('dragleave', ({ relatedTarget }) => (dragging.value &&= relatedTarget !== null));
  on('drop', (event) => {
    dragging.value = false;
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    offer(dropped);
  });
  on('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const field = event.target instanceof Element ? event.target.closest('input, textarea') : null;
    const isList = /[\n\r\t]/.test(text.trim());
    if (field && !(isList && field.matches('[data-card-cell]'))) return;
    // A spreadsheet puts a picture of the copied cells beside their text.
    const copiedFile = isList ? undefined : event.clipboardData?.files[0];
    if (!copiedFile && text.trim() === '') return;
    event.preventDefault();
    if (copiedFile) offer(copiedFile);
    else offerText(text);
  });

  return { form, file, dragging, offer, close };
}
