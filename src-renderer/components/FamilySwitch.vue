<script setup lang="ts">
import { familyText } from '@shared/text/family';
import { useSettings } from '../stores/settings';
import AppSwitch from './AppSwitch.vue';

defineProps<{ brief?: boolean }>();
const settings = useSettings();
</script>

<template>
  <AppSwitch
    :model-value="settings.values.family"
    :label="familyText.setting"
    :hint="brief ? undefined : familyText.hint"
    :title="brief ? familyText.hint : undefined"
    @update:model-value="settings.change({ family: $event })"
  />
</template>
