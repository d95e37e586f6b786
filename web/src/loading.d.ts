/** Why the full game is not running. */
type Trouble = "old-browser" | "no-webgl" | "download-failed" | "crashed";

/** Shows how the full game's loading goes. */
interface LoadingDisplay {
  /** From 0 to 1. It ends any trouble that was shown. */
  showProgress(share: number): void;
  /** Offers to try again, which without `onRetry` reloads the page. */
  showTrouble(trouble: Trouble, onRetry?: (event: unknown) => void): void;
}
