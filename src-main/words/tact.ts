import { tokensOf } from './spelling';

/**
 * Not dirty, but no fun one step away from a culprit: peoples and faiths, atrocities, and private griefs.
 * Bots understand these words and never volunteer them.
 */
const TACTLESS = new RegExp(
  `^(?:${`
  jews? jewish judaism zionis\\w+ semit\\w+ rabbi synagogue hebrew kosher israeli? palestin\\w+ gaza muslim moslem islam\\w* mosque
  koran quran allah muhammad mohammed jihad\\w* arab hindu\\w* sikh christian\\w* catholic\\w* protestant mormon jesus christ
  african asian caucasian hispanic latino aborigin\\w+ racial racis\\w+ ethnic\\w* immigra\\w+ refugee migrant ghetto apartheid
  gay lesbian homosexual\\w* bisexual transgender hitler nazi\\w* gestapo holocaust auschwitz genocide swastika klan fascis\\w+
  slave slavery terrorism terrorist massacre atrocity hiroshima suicid\\w+ abortion miscarriage overdose torture abuse abusive
  cancer tumou?r leukaemia leukemia hiv anorexi\\w+ autis\\w+ dementia disabled handicapped heroin cocaine noose
  moron lunatic savage lame hostage assault addict oriental butt sucker breast naked virgin lingerie panties thong adultery mistress
  imam torah mecca buddhis\\w+ inuit foreigner native slum paddy spook loony idiot dumb insane hunchback wheelchair coma
  underage affair stud facial teat bum nightie loincloth ecstasy opium gallows strangle suffocate homicide execution sniper
  `
    .trim()
    .split(/\s+/)
    .join('|')})s?$`,
);

export const isTactless = (text: string): boolean => tokensOf(text).some((token) => TACTLESS.test(token));
