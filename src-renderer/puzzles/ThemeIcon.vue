<script setup lang="ts">
import { ChevronsRight, Crosshair, Flag, History, Shield, Shuffle } from 'lucide-vue-next';
import type { Component } from 'vue';
import type { Theme } from '@shared/games/generals/puzzles';

const ICONS: Partial<Record<Theme, Component>> = {
  'win-now': Flag,
  'win-in-two': ChevronsRight,
  survive: Shield,
  own: History,
};

defineProps<{ /** Null for the mix. */ theme: Theme | null }>();
</script>

<template>
  <component :is="theme ? (ICONS[theme] ?? Crosshair) : Shuffle" aria-hidden="true" />
</template>
