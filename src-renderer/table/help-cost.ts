import { shallowRef } from 'vue';

export type CostlyHelp = 'hint' | 'undo' | 'deepUndo';

/** Help that would cost a result, while its player makes up their mind. */
export const costQuestion = shallowRef<{ help: CostlyHelp; answer(goAhead: boolean): void } | null>(null);

export function agreesToCost(help: CostlyHelp): Promise<boolean> {
  costQuestion.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (goAhead: boolean): void => {
      costQuestion.value = null;
      resolve(goAhead);
    };
    costQuestion.value = { help, answer };
  });
}
