<script setup lang="ts">
import { STARS } from '@shared/cards';
import { rulesText } from '@shared/text/theory-guide';
import { starText } from '@shared/text/theory-rules';
import InfluenceToken from './art/InfluenceToken.vue';
import StringBoard from './board/StringBoard.vue';
import './theory.css';
</script>

<template>
  <article class="rules theory-look">
    <p>{{ rulesText.pitch }}</p>
    <figure>
      <StringBoard
        class="board th-cork"
        :entries="rulesText.example"
        :label="rulesText.exampleLabel"
        complete
        stamped
      />
      <figcaption>{{ rulesText.exampleCaption }}</figcaption>
    </figure>

    <h3>{{ rulesText.roundTitle }}</h3>
    <ol>
      <li v-for="[name, rule] in rulesText.round" :key="name">
        <b>{{ name }}</b> {{ rule }}
      </li>
    </ol>

    <h3>{{ rulesText.endTitle }}</h3>
    <div class="end">
      <span class="sides"><InfluenceToken side="illuminati" /><InfluenceToken side="reptilians" /></span>
      <p>{{ rulesText.end }}</p>
    </div>

    <h3>{{ rulesText.listsTitle }}</h3>
    <ul>
      <li v-for="rule in rulesText.lists" :key="rule">{{ rule }}</li>
    </ul>

    <h3>{{ rulesText.optionsTitle }}</h3>
    <p v-for="[name, rule] in rulesText.options" :key="name">
      <b>{{ name }}</b> {{ rule }}
    </p>
    <ul class="stars">
      <li v-for="star in STARS" :key="star">
        <b>★ {{ starText[star].name }}.</b> {{ starText[star].rule(rulesText.theAccomplice) }}
      </li>
    </ul>
    <p class="credit">{{ rulesText.credit }}</p>
  </article>
</template>

<style scoped>
.rules {
  display: grid;
  gap: 0.6rem;
  line-height: 1.5;
}
.rules > *,
.end p {
  margin: 0;
}
.rules h3 {
  margin-top: 0.6rem;
}
figure {
  container-type: inline-size;
}
.board {
  height: 16rem;
  padding-bottom: 0.6rem;
  border: 0.35rem solid var(--th-wood);
  border-radius: 0.5rem;
}
/* Two columns of notes need a fifth row. */
@container (max-width: 19rem) {
  .board {
    height: 19rem;
  }
}
figcaption,
.credit {
  font-size: 0.85rem;
  font-style: italic;
}
figcaption {
  margin-top: 0.3rem;
  text-align: center;
}
ol,
ul {
  display: grid;
  gap: 0.35rem;
  padding-left: 1.3rem;
}
.end {
  display: flex;
  align-items: center;
  gap: 1rem;
}
.sides {
  --token: 3rem;
  display: grid;
  gap: 0.3rem;
}
.stars {
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  padding: 0;
  font-size: 0.9rem;
  list-style: none;
}
</style>
