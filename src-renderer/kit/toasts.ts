import { shallowRef } from 'vue';

export interface Toast {
  id: number;
  message: string;
  tone: 'note' | 'problem';
}

const MAX_SHOWN = 3;

export const toasts = shallowRef<Toast[]>([]);
let lastId = 0;

export function toast(message: string, tone: Toast['tone'] = 'note'): void {
  const others = toasts.value.filter((shown) => shown.message !== message);
  toasts.value = [...others, { id: ++lastId, message, tone }].slice(-MAX_SHOWN);
}

export function dismiss(id: number): void {
  toasts.value = toasts.value.filter((shown) => shown.id !== id);
}

/** Takes a message down before its time. */
export function withdraw(message: string | undefined): void {
  const shown = toasts.value.find((each) => each.message === message);
  if (shown) dismiss(shown.id);
}
