import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppRoot from './AppRoot.vue';
import { followZoom } from './kit/zoom';
import { router } from './router';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

followZoom();
createApp(AppRoot).use(createPinia()).use(router).mount('#app');
