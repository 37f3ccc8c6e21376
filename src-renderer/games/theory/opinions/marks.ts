import {
  Annoyed,
  Check,
  CircleHelp,
  Heart,
  Laugh,
  Megaphone,
  Moon,
  ThumbsUp,
  Unlink,
  VenetianMask,
} from 'lucide-vue-next';
import type { Component } from 'vue';
import type { Mood, ReviewedStep } from '@shared/games/theory/advice';

interface Mark {
  icon: Component;
  colour: string;
}

const PURPLE = '#5b3d94';

export const MOOD_MARKS: Record<Mood, Mark> = {
  laugh: { icon: Laugh, colour: 'var(--th-green)' },
  groan: { icon: Annoyed, colour: PURPLE },
  nod: { icon: ThumbsUp, colour: '#22508f' },
  puzzled: { icon: CircleHelp, colour: '#8a5300' },
  yawn: { icon: Moon, colour: 'var(--th-faint-ink)' },
  heckle: { icon: Megaphone, colour: 'var(--th-red)' },
};

export const STEP_MARKS: Record<ReviewedStep['verdict'], Mark> = {
  loved: { icon: Heart, colour: 'var(--th-red)' },
  followed: { icon: Check, colour: 'var(--th-green)' },
  trusted: { icon: VenetianMask, colour: PURPLE },
  lost: { icon: Unlink, colour: 'var(--th-faint-ink)' },
};
