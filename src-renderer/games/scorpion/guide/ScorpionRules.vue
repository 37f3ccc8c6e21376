<script setup lang="ts">
import { aboutText, rulesText } from '@shared/text/scorpion-guide';
import MiniSquare from '../board/MiniSquare.vue';
import '../newsprint.css';

const cardsOf = (picture: string[][]) =>
  picture.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const kind = cell.startsWith('*') ? ('headline' as const) : ('trivia' as const);
      return cell ? [{ row, column, kind, text: cell.replace('*', '') }] : [];
    }),
  );
</script>

<template>
  <div class="newsprint rules">
    <section v-for="{ title, body, picture, caption } in rulesText.sections" :key="title" class="illustrated">
      <div>
        <h3>{{ title }}</h3>
        <p>{{ body }}</p>
      </div>
      <figure>
        <MiniSquare
          class="picture"
          :cards="cardsOf(picture)"
          :label="picture.flat().join(' ').replaceAll('*', '')"
        />
        <figcaption>{{ caption }}</figcaption>
      </figure>
    </section>
    <section>
      <h3>{{ rulesText.suggestionsTitle }}</h3>
      <ol>
        <li v-for="suggestion in rulesText.suggestions" :key="suggestion">{{ suggestion }}</li>
      </ol>
      <p>{{ rulesText.suggestionsNote }}</p>
    </section>
    <section>
      <h3>{{ rulesText.editorTitle }}</h3>
      <p>{{ rulesText.editor }}</p>
    </section>
    <section>
      <h3>{{ rulesText.keysTitle }}</h3>
      <ul class="keys">
        <li v-for="[key, effect] in rulesText.keys" :key="key">
          <kbd>{{ key }}</kbd> {{ effect }}
        </li>
      </ul>
    </section>
    <p class="credit">{{ aboutText.credit }}</p>
  </div>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 1.3rem;
}
h3 {
  margin: 0 0 0.3rem;
  font: 700 1.15rem var(--font-display);
}
p,
figure {
  margin: 0;
}
.illustrated {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem 1.3rem;
}
.illustrated > div {
  flex: 1 1 16rem;
}
figure {
  width: 16rem;
}
.picture {
  border-radius: 0.4rem;
}
figcaption,
.credit {
  margin-top: 0.25rem;
  font-size: 0.8rem;
}
ol {
  margin: 0 0 0.4rem;
  padding-left: 1.3rem;
  list-style: decimal;
}
.keys {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.4rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
