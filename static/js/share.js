// Sharing a result: by the share sheet on a phone, or the clipboard, or else as text to select.
document.addEventListener("click", async ({ target }) => {
  const field = document.getElementById("share-text");
  if (!target.closest("[data-share], .as-text")) return;

  // The server can't know which theme "system" is.
  if (getComputedStyle(field).colorScheme === "dark") field.value = field.value.replaceAll("⬜", "⬛");
  if (!target.closest("[data-share]")) return;

  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(field.value);
    tell("Copied to the clipboard");
  } catch {
    field.parentElement.open = true;
    field.focus();
    field.select();
    tell("Select this text to copy it");
  }
});
