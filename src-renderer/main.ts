import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppRoot from './AppRoot.vue';
import { restIdleCaret } from './kit/caret';
import { followZoom } from './kit/zoom';
import { router } from './router';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

followZoom();
restIdleCaret();
createApp(AppRoot).use(createPinia()).use(router).mount('#app');
