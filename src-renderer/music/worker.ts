// A tune takes long enough to work out that the screen would stutter.
import { render } from './render';
import { scoreOf } from './score';
import { TUNES, type TuneName } from './tunes';

onmessage = ({ data: name }: MessageEvent<TuneName>) => {
  const samples = render(scoreOf(TUNES[name]));
  postMessage(samples, { transfer: [samples.buffer] });
};
