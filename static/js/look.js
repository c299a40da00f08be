// The settings form, on the site and in a frame.

// Each setting by name. A switch that is off says so, where a form would leave it out.
export const chosenIn = ({ elements: { hard_mode, high_contrast, theme } }) => ({
  hard_mode: hard_mode.checked ? "on" : "off",
  high_contrast: high_contrast.checked ? "on" : "off",
  theme: theme.value,
});

export function showLook({ theme, high_contrast }) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.toggleAttribute("data-contrast", high_contrast === "on");
}
