<!-- Faceless on purpose: a culprit must not look like anyone. -->
<template>
  <svg viewBox="0 0 60 64" aria-hidden="true">
    <rect width="60" height="64" fill="#e9e2d2" />
    <path d="M0 10h60M0 21h60M0 32h60M0 43h60M0 54h60" stroke="#a79c88" stroke-width=".8" />
    <g fill="#3b4658">
      <circle cx="30" cy="26" r="15" />
      <path d="M6 64q0-20 24-20t24 20Z" />
    </g>
    <path
      d="M25 22q0-5 5-5t5 4.5q0 3-3 4.5t-2 4M30 35v.1"
      fill="none"
      stroke="#fdf8ea"
      stroke-width="2.8"
      stroke-linecap="round"
    />
  </svg>
</template>
