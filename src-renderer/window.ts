// In the first script, the home screen is drawn without waiting for fifty small files.
import './screens/HomeScreen.vue';
import './main';
