import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppRoot from './AppRoot.vue';
import { restIdleCaret } from './kit/caret';
import { bindComposedWords } from './kit/composing';
import { guardInput } from './kit/input-guard';
import { followZoom } from './kit/zoom';
import { router } from './router';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';

followZoom();
restIdleCaret();
bindComposedWords();
guardInput();
createApp(AppRoot).use(createPinia()).use(router).mount('#app');
