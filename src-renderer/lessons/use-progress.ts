import { shallowRef, watch } from 'vue';
import type { LessonProgress } from '@shared/contract/lessons';
import { LESSON_PUZZLES, type LessonId } from '@shared/games/generals/lessons';
import { attempt } from '../bridge';
import { useProfiles } from '../stores/profiles';

/** How far the current profile has got with each lesson. */
export function useProgress() {
  const profiles = useProfiles();
  const progress = shallowRef<LessonProgress>({});
  const show = (reply: LessonProgress | undefined) => reply && (progress.value = reply);
  watch(
    () => profiles.currentId,
    async () => show(await attempt('lessons.progress', {})),
    { immediate: true },
  );

  const solvedIn = (lesson: LessonId): number => progress.value[lesson] ?? 0;
  return {
    solvedIn,
    isFinished: (lesson: LessonId): boolean => solvedIn(lesson) >= LESSON_PUZZLES,
    countSolved: async (lesson: LessonId) => void show(await attempt('lessons.solved', { lesson })),
  };
}
