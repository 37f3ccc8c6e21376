import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import { isHost } from './bridge';
import HomeScreen from './screens/HomeScreen.vue';

const hostRoutes: RouteRecordRaw[] = [
  { path: '/', component: HomeScreen },
  { path: '/setup/:game', component: () => import('./screens/SetupScreen.vue'), props: true },
  { path: '/table/:id', component: () => import('./screens/TableScreen.vue'), props: true },
  { path: '/replay/:id', component: () => import('./history/ReplayScreen.vue'), props: true },
  { path: '/history', component: () => import('./history/HistoryScreen.vue') },
  { path: '/decks/:id?', component: () => import('./decks/DecksScreen.vue'), props: true },
  { path: '/party', component: () => import('./party/LobbyScreen.vue') },
  { path: '/public/:id?', component: () => import('./party/PublicScreen.vue'), props: true },
  { path: '/:unknown(.*)', redirect: '/' },
];

const guestRoutes: RouteRecordRaw[] = [
  { path: '/:any(.*)', component: () => import('./party/GuestScreen.vue') },
];

export const router = createRouter({
  history: createWebHashHistory(),
  routes: isHost ? hostRoutes : guestRoutes,
});
