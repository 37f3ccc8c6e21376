export const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Base forms that the `obscenity` package lacks, or misses once they are inflected. filter.ts finds their inflections. */
export const BLOCKED_WORDS = words(`
  aphrodisiac areola arousal bdsm beaner bimbo blackamoor boche bondage boner bonk bordello bosom brothel bugger buggery
  buttock callgirl carnal castrate castration catamite chinaman chinamen circumcise circumcision cleavage clit clitoral clitoris
  coital coitus concubine condom coolie coon copulate copulation courtesan cretin cripple crotch cunnilingus dago darkey darkie
  darky deflower dominatrix dong dyke erection erogenous erotic erotica eroticism erotism eskimo fanny fetish fetishism fetishist
  floozy fondle foreplay foreskin fornicate fornication fornicator genital genitalia gigolo gimp golliwog gollywog gonad gonorrhea
  gonorrhoea gook goy goyim gringo grope gyp gipsy gypsy halfbreed harem harlot hermaphrodite herpes homo honkey honkie hooter horny
  hottentot hussy hymen impotence impotent injun intercourse jap jewess jigaboo kaffir kafir kinky kraut labia lecher lecherous
  lechery lesbo lewd libido lust lustful lynch masochism masochist midget milf molest molestation molester mongoloid mulatto
  necrophilia negress negroid nipple nonce nookie nooky nude nudist nudity nympho nymphomania nymphomaniac octoroon onanism paedo
  paedophile paedophilia paki pederast pedo pedophile pedophilia perv perversion pervert phallic phallus piccaninny pickaninny
  pikey pimp playboy polack ponce poof poofter promiscuity promiscuous prostitute prostitution pube pubic pubis quadroon queer
  raghead randy rapist raunchy rectal rectum redskin sadomasochism sambo schlong scrotum sex sexual sexuality sexualise sexualize sexy sext
  seduce seduction seductive shag sheeny
  shemale sissy skank slag smut smutty sodomise sodomite sodomize sodomy spaz sperm spic spick spunk squaw stripper striptease
  strumpet syphilis testes testicle testicular testis threesome topless tosser towelhead transvestite trollop venereal viagra
  vibrator virginity voyeur voyeurism vulva wench wetback whitey wog wop yid
  ballsack bellend boong bukkake butthole buttplug cameltoe camgirl chav coloureds dogging ejaculate fap fudgepacker gyppo heeb
  humping hymie jizz knobhead ladyboy lezzer libtard masturbate minge mong nutsack onlyfans orgy oversexed pussy quickie rape
  rimjob sexbot sexless sexpot sextoy slanteye smegma swinger tard tranny upskirt whore wigger zipperhead
`);

/** Phrases made of words that are harmless apart. */
export const BLOCKED_PHRASES =
  /\b(?:(?:blow|hand) ?jobs?|batty boys?|call girls?|half (?:breed|caste)s?|(?:lap|pole) danc\w+|mak(?:e|es|ing) love|made love|love ?making|one night stands?|red indians?|red light districts?|strip (?:club|tease|poker)s?|wet dreams?|white trash|kama sutra)\b/;

/** Ordinary words that look like a blocked one, or like an inflection of one. */
export const INNOCENT_WORDS = words(`
  analgesic analog analogue analogy annals assassin assort booby cockatoo cockerel cockle cockney cockpit cockroach cocktail
  cumin cumulus dickens dickinson essex hitchcock middlesex peacock pussycat rapid rapier scatter sextant sextet shaggy shiitake
  sexton shuttlecock spice spiced spices spicier spiciest spicing spicy sussex titan titanic titanium luster taco
  monger tardy tardiness
`);

export const INNOCENT_PHRASES =
  /\b(?:moby dick|kung fu|homo sapiens|sperm whales?|spick and span|ding dong)\b/g;
