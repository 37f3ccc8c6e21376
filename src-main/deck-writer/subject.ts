import { partsOf } from '../words/anchors';
import { lexicon, type Word } from '../words/lexicon';
import { contentTokensOf } from '../words/spelling';
import { rootsOf } from './said';

const FOR_CHILDREN =
  /[\s,;:(–—-]+for\s[^,;]{0,30}?\b(?:kids?|child(?:ren)?|toddlers?|little ones|(?:1[0-2]|[1-9]|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)[ -]?(?:years?|yrs?)[ -]?olds?)[).!]*$/i;

/** Model-written. Nothing rude, which never gets this far, but not for a children's table. */
const GROWN_UP = new Set(
  rootsOf(`alcohol ale bar beer booze brandy champagne cider cocktail drunk gin hangover hungover liquor nightclub pub rum
  tequila tipsy vodka whiskey whisky wine cigar cigarette tobacco drug casino gamble blood bloody corpse dead death die gore
  gun kill killer murder pistol rifle shoot slaughter stab`),
);

/** Word vectors this alike belong to one field. */
const SAME_FIELD = 0.5;
const LONG_WORD = 7;

/** What a deck is to be about, as the questions and the checks need it. */
export class Subject {
  /** Without whom it is for: told "for a child", a small model lists toys. */
  readonly topic: string;
  readonly roots: ReadonlySet<string>;
  /** Those of its words that the graph has. */
  readonly words: Word[];
  private readonly isForChildren: boolean;

  constructor(
    typed: string,
    private readonly isFamily = false,
  ) {
    this.topic = typed.replace(FOR_CHILDREN, '') || typed;
    this.isForChildren = this.topic !== typed;
    this.roots = new Set(rootsOf(this.topic));
    this.words = [...new Set(partsOf(this.topic).map(({ word }) => word))];
  }

  suitsAudience(text: string): boolean {
    const isGrownUp = rootsOf(text).some((root) => GROWN_UP.has(root) && !this.roots.has(root));
    if (!this.isForChildren) return !(this.isFamily && isGrownUp);
    return !isGrownUp && !contentTokensOf(text).some((token) => this.isHard(token));
  }

  /** A child who asks for sharks knows "hammerhead", but not "oceanographer". */
  private isHard(token: string): boolean {
    const isEveryday = partsOf(token).some(({ word }) => word < lexicon().sayable);
    return (
      token.length >= LONG_WORD &&
      !isEveryday &&
      !this.roots.has(rootsOf(token).join()) &&
      !this.isCloseTo(token)
    );
  }

  /** "A camping trip" for "camping trips": a card that only says the subject again. */
  isRepeatedBy(text: string): boolean {
    const roots = rootsOf(text);
    return roots.length > 1 && roots.every((root) => this.roots.has(root));
  }

  /** Whether the word data alone vouches that a text belongs here. */
  isCloseTo(text: string): boolean {
    const graph = lexicon();
    const whole = graph.find(text);
    const words = whole === undefined ? partsOf(text).map(({ word }) => word) : [whole];
    const isClose = (word: Word, own: Word): boolean =>
      word === own || graph.link(own, word)?.bySound === false || graph.similarity(own, word) >= SAME_FIELD;
    return words.some((word) => this.words.some((own) => isClose(word, own)));
  }
}
