import { watch, type Ref } from 'vue';
import { motionMs } from '@renderer/kit/motion';
import { offsetOn, type Frame } from './layout';

const GLIDE_MS = 350;

/** Eases the board into each new frame as one picture. Easing its tiles would lay out and paint them all every frame. */
export function useGlide(board: Readonly<Ref<HTMLElement | null>>, frame: Readonly<Ref<Frame>>): void {
  watch(
    frame,
    (now, was) => {
      const duration = motionMs(GLIDE_MS);
      if (duration === 0 || JSON.stringify(now) === JSON.stringify(was)) return;
      const translate = `${offsetOn(was.columns, now.columns.origin)} ${offsetOn(was.rows, now.rows.origin)}`;
      const scale = `${now.columns.count / was.columns.count} ${now.rows.count / was.rows.count}`;
      board.value?.animate(
        { translate: [translate, '0% 0%'], scale: [scale, '1 1'] },
        { duration, easing: 'ease' },
      );
    },
    { flush: 'post' },
  );
}
