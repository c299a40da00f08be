// A button with data-send names the link or the text that it passes on to a chat.
for (const button of document.querySelectorAll("[data-send]")) {
  const source = document.getElementById(button.dataset.send);
  const status = document.getElementById(`${source.id}-sent`);
  const text = [button.dataset.message, source.textContent].filter(Boolean).join(" ");

  button.hidden = false;
  button.addEventListener("click", async () => {
    if (source.href && (await sentByShareSheet(text))) return;
    try {
      await navigator.clipboard.writeText(text);
      status.textContent = "Copied. Now paste it into your chat.";
    } catch {
      selectAllOf(source);
      status.textContent = "Copy the selected text, and paste it into your chat.";
    }
  });
}

// Also true if the player closed the sheet: they want no second offer.
async function sentByShareSheet(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ text }).then(() => true, (error) => error.name === "AbortError");
}

function selectAllOf(source) {
  if (source.href) return getSelection().selectAllChildren(source);
  source.closest("details").open = true;
  source.focus();
  source.select();
}
