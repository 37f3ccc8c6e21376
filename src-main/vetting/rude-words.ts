// Model-written. blocked.ts lists what a bot must not say; this is how the rule differs for people.
import { BLOCKED_WORDS, words } from './blocked';

/** Blocked for a bot, but also somebody's name or an everyday word. */
const FORGIVEN = words(`
  arousal bonk bosom chav cleavage cripple dong eskimo gipsy grope gypsy harem hooter impotence impotent lust lynch midget
  nude playboy poof queer quickie randy seduce seduction seductive sissy slag smut swinger tard topless wench
`);

const SWEARING = words(`
  anal anus arse ass bastard bestiality bitch blowjob bollock boob chink cock crap cum cunt damn damnit dammit dick dildo dumbass ejaculation
  fag faggot feck fellatio ffs gangbang goddamn goddamned hentai hooker incest jackass kike negro orgasm penis piss prick
  retard semen slut smartass spastic stfu tit titty turd twat vagina wank wtf
`);

/** Base forms. */
export const RUDE_WORDS: ReadonlySet<string> = new Set([
  ...[...BLOCKED_WORDS].filter((word) => !FORGIVEN.has(word)),
  ...SWEARING,
]);

/** Rude wherever they stand in a word. */
export const RUDE_PARTS =
  /fuck|(?:^|bull|horse|dip|bat|ape)shit(?!a)|^porn|(?:ass|arse)hole|cocksuck|dickhead|nigg(?:er|a[hsz]?$)|mast[eu]rbat/;

/** They only look like a rude word with an ending, or are too rare to be known as names. */
export const HARMLESS_WORDS = words(`
  booby cocked cocker cocking cocky cumming cummings dicker dickey dickie dickes dicky dyke fager feckless fondly goyer japed japer japes japing
  minger mongers penistone pricked pricking prickly rapped rapper rappers rapping scunthorpe shitterton snigger sniggered sniggering
  sniggers spiced spicer spunky titer titter titters wankel yiddish
`);

/** Phrases in which a rude word means something else. */
export const HARMLESS_PHRASES =
  /\b(?:(?:blue|great|coal) tits?|tit for tat|spotted dick|dick (?:whittington|turpin|van dyke|tracy)|pussy ?(?:cat|willow)s?|cock ?a doodle|cock and bull|maine coons?|chink of light|cum laude|pin prick|rape ?seed|oilseed rape)\b/g;
