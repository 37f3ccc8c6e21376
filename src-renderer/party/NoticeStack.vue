<!-- Messages for the room, one for each child. They fill the middle of the table's bar, which grows to hold them. -->
<template>
  <div class="notice-stack"><slot /></div>
</template>

<style scoped>
.notice-stack {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.4rem;
  margin-right: 0.3rem;
}

.notice-stack:empty {
  display: none;
}

.notice-stack > :slotted(*) {
  display: flex;
  flex: auto;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem 0.6rem;
  min-height: 2.6rem;
  margin-block: 0.15rem;
  padding: 0.15rem 0.5rem 0.15rem 0.9rem;
  border: 0.14rem solid var(--gold);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--ink);
  font-weight: 600;
  overflow-wrap: anywhere;
  /* A phone that is only reloading is back before anyone needs to know. */
  animation: hold-back 0.8s step-end;
}

@media (max-width: 900px) {
  .notice-stack {
    flex-basis: 100%;
    order: 1;
    margin: 0;
    font-size: 0.9rem;
  }
}

@keyframes hold-back {
  from {
    position: fixed;
    visibility: hidden;
  }
}
</style>
