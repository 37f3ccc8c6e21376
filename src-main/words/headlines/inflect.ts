/** Base form, simple past and, where it differs, the participle. */
const IRREGULAR = `arise arose arisen,awake awoke awoken,bear bore borne,beat beat beaten,
begin began begun,bend bent,bet bet,bid bid,bind bound,bite bit bitten,bleed bled,blow blew blown,break broke broken,
breed bred,bring brought,broadcast broadcast,build built,burst burst,buy bought,cast cast,catch caught,
choose chose chosen,cling clung,come came come,cost cost,creep crept,cut cut,deal dealt,dig dug,do did done,
draw drew drawn,drink drank drunk,drive drove driven,eat ate eaten,fall fell fallen,feed fed,feel felt,fight fought,
find found,flee fled,fling flung,fly flew flown,forbid forbade forbidden,forget forgot forgotten,
forgive forgave forgiven,freeze froze frozen,get got,give gave given,go went gone,grow grew grown,hang hung,have had,
hear heard,hide hid hidden,hit hit,hold held,hurt hurt,keep kept,know knew known,lay laid,lead led,leave left,
lend lent,let let,light lit,lose lost,make made,mean meant,meet met,

pay paid,put put,quit quit,read read,ride rode ridden,ring rang rung,
rise rose risen,run ran run,say said,see saw seen,seek sought,sell sold,send sent,set set,shake shook shaken,
shed shed,shine shone,shoot shot,show showed shown,shrink shrank shrunk,shut shut,sing sang sung,sink sank sunk,
sit sat,slay slew slain,sleep slept,slide slid,speak spoke spoken,spend spent,spin spun,split split,spread spread,
spring sprang sprung,stand stood,steal stole stolen,stick stuck,sting stung,strike struck,swear swore sworn,
sweep swept,swim swam swum,swing swung,take took taken,teach taught,tear tore torn,tell told,think thought,
throw threw thrown,wake woke woken,
wear wore worn,wed wed,weep wept,win won,write wrote written,
be was been,dwell dwelt,forsake forsook forsaken,grind ground,kneel knelt,mow mowed mown,rid rid,
sew sewed sewn,shear sheared shorn,sling slung,slink slunk,slit slit,smite smote smitten,sow sowed sown,speed sped,
spit spat,stink stank stunk,stride strode stridden,string strung,strive strove striven,swell swelled swollen,
thrust thrust,tread trod trodden,weave wove woven,wet wet,wind wound,wring wrung`;

const irregular = new Map(
  IRREGULAR.split(/,\s*/).map((row) => {
    const [base = '', past = '', participle = past] = row.split(' ');
    return [base, { past, participle }];
  }),
);

const irregularBases = new Map(
  [...irregular].flatMap(([base, { past, participle }]) =>
    [past, participle].flatMap((form) => (form === base ? [] : [[form, base] as const])),
  ),
);

const PREFIX = /^(?:.+-|baby|back|be|fore|house|mis|out|over|re|sight|sleep|under|un|up|with)(?=..)/;
/** These only look like a prefix and a verb. */
const WHOLE = /^(?:behave|belay|relay|reave)$/;

/** `oversleep` is `over` and `sleep`, and inflects as `sleep` does. Other words have no prefix. */
function parted(word: string, isVerb: (root: string) => boolean): [prefix: string, root: string] {
  const prefix = PREFIX.exec(word)?.[0] ?? '';
  const root = word.slice(prefix.length);
  return prefix.endsWith('-') || (!WHOLE.test(word) && !isVerb(word) && isVerb(root))
    ? [prefix, root]
    : ['', word];
}

const DOUBLING =
  /^(?:[^aeiou]*|s?qu)[aeiou][bdgklmnprtz]$|(?:[^e]el|mit|cur|[ednr]fer|nap|trol|gret|wit|quip|ship|wrap|plug|zip|gun|gram|step|stop|drop|zag|hop|bug|nab|flag|grab|strip|slap|chat|tag)$/;

function stem(base: string): string {
  const doubles = DOUBLING.test(base) && !/^(offer|suffer|differ|limit|vomit)$/.test(base);
  if (doubles) return base + base.slice(-1);
  return /^(panic|picnic|mimic|traffic)$/.test(base) ? `${base}k` : base;
}

/** The plural of a noun, or the third person of a verb. */
export function withS(base: string): string {
  if (base === 'have') return 'has';
  if (base === 'be') return 'is';
  if (base === 'quiz') return 'quizzes';
  if (/(?:s|x|z|ch|sh)$|^(?:do|go|veto|hero|echo|potato|tomato|torpedo)$/.test(base)) return `${base}es`;
  return /[^aeiou]y$/.test(base) ? `${base.slice(0, -1)}ies` : `${base}s`;
}

export interface VerbForms {
  base: string;
  third: string;
  past: string;
  participle: string;
  gerund: string;
}

/** British spelling: `cancelled`. */
export function conjugate(verb: string): VerbForms {
  const [prefix, root] = parted(verb, (each) => irregular.has(each));
  const { third, past, participle, gerund } = conjugateRoot(root);
  return {
    base: verb,
    third: prefix + third,
    past: prefix + past,
    participle: prefix + participle,
    gerund: prefix + gerund,
  };
}

function conjugateRoot(base: string): VerbForms {
  const regular = `${stem(base)
    .replace(/([^aeiou])y$/, '$1i')
    .replace(/e$/, '')}ed`;
  const gerund = `${stem(base)
    .replace(/ie$/, 'y')
    .replace(/(?<=.[^eo])e$/, '')}ing`;
  return { base, third: withS(base), gerund, past: regular, participle: regular, ...irregular.get(base) };
}

/** The base forms that a word could be an inflection of, likeliest first. */
export function basesOf(word: string): string[] {
  const cut = (length: number): string => word.slice(0, -length);
  const guesses = [cut(1), cut(2), `${cut(3)}y`, `${cut(3)}e`, cut(3), cut(4)];
  const [prefix, root] = parted(word, (each) => irregularBases.has(each));
  if (irregularBases.has(root)) guesses.unshift(prefix + irregularBases.get(root));
  return guesses.filter((base) => base.length > 1 && Object.values(conjugate(base)).includes(word));
}
