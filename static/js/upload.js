// Shows that an upload is under way, and refuses a file that is too large before sending it.
{
  const form = document.getElementById("upload");
  const status = document.getElementById("upload-status");
  const progress = form.querySelector("progress");
  const button = form.querySelector("button");

  const report = (text, { busy }) => {
    status.textContent = text;
    status.className = text && !busy ? "problem" : "";
    progress.hidden = !busy;
    button.disabled = busy;
    status.scrollIntoView({ block: "nearest" });
  };

  form.addEventListener("submit", (event) => {
    const [file] = form.elements.file.files;
    if (file?.size > form.dataset.mostBytes) {
      event.preventDefault();
      report(form.dataset.tooLarge, { busy: false });
    } else {
      const size = file?.size > 100_000 ? ` ${(file.size / 1e6).toFixed(1)} MB` : "";
      report(file ? `Uploading${size}… Keep this page open.` : "Reading…", { busy: true });
      // Stopping the page fires no event, so the button has to come back by itself.
      setTimeout(() => (button.disabled = false), 5000);
    }
  });

  // Choosing the file is all that there is to do.
  form.elements.file.addEventListener("change", ({ target }) => {
    if (target.files.length && !form.elements.text.value.trim()) form.requestSubmit();
  });
}
