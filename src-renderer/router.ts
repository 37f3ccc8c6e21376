import {
  createRouter,
  createWebHashHistory,
  type RouteLocationNormalized,
  type RouteRecordRaw,
} from 'vue-router';
import { GAME_IDS } from '@shared/games/types';
import { isHost } from './bridge';
import { pinTokens } from './bridge/tokens';

/** For a screen that reads its parameters once, and so must be built afresh when only they change. */
const afresh = ({ params, path }: RouteLocationNormalized) => ({ ...params, key: path });

const hostRoutes: RouteRecordRaw[] = [
  { path: '/', component: () => import('./screens/HomeScreen.vue') },
  {
    path: `/setup/:game(${GAME_IDS.join('|')})`,
    sensitive: true,
    component: () => import('./screens/SetupScreen.vue'),
    props: afresh,
  },
  { path: '/table/:id', component: () => import('./screens/TableScreen.vue'), props: true },
  { path: '/replay/:id', component: () => import('./history/ReplayScreen.vue'), props: afresh },
  { path: '/ladder', component: () => import('./ladder/LadderScreen.vue') },
  { path: '/review/:id', component: () => import('./games/generals/coach/ReviewScreen.vue'), props: afresh },
  {
    path: `/daily/:game(${GAME_IDS.join('|')})/:day?`,
    sensitive: true,
    component: () => import('./daily/DailyScreen.vue'),
    props: true,
  },
  { path: '/history', component: () => import('./history/HistoryScreen.vue') },
  { path: '/puzzles', component: () => import('./puzzles/PuzzlesScreen.vue') },
  { path: '/lessons', component: () => import('./lessons/LessonsScreen.vue') },
  { path: '/lessons/:id', component: () => import('./lessons/LessonRoute.vue'), props: afresh },
  { path: '/decks/:id?', component: () => import('./decks/DecksScreen.vue'), props: true },
  { path: '/party', component: () => import('./party/LobbyScreen.vue') },
  {
    path: '/public/:id?',
    component: () => import('./party/PublicScreen.vue'),
    props: true,
    meta: { isTelevision: true },
  },
  { path: '/:unknown(.*)', component: () => import('./screens/UnknownScreen.vue') },
];

const guestRoutes: RouteRecordRaw[] = [
  { path: '/:any(.*)', component: () => import('./party/GuestScreen.vue') },
];

export const router = createRouter({
  history: createWebHashHistory(),
  routes: isHost ? hostRoutes : guestRoutes,
});
router.afterEach(pinTokens);
