import { onScopeDispose, ref, type Ref } from 'vue';

const openedAt = performance.timeOrigin;

/** True in the public window that was opened last, so that two of them do not both play music. */
export function useIsNewestWindow(): Readonly<Ref<boolean>> {
  const isNewest = ref(true);
  const others = new BroadcastChannel('television');
  const claim = (): void => others.postMessage(openedAt);
  const resign = (): void => others.postMessage(null);

  others.onmessage = ({ data: theirs }: MessageEvent<number | null>) => {
    if (theirs === null) isNewest.value = true;
    if (theirs !== null && theirs > openedAt) isNewest.value = false;
    else if (theirs !== openedAt) claim();
  };
  claim();
  addEventListener('pagehide', resign);
  onScopeDispose(() => {
    removeEventListener('pagehide', resign);
    others.close();
  });
  return isNewest;
}
