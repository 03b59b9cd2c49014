/**
 * Starts a board's animations when it begins to act happenings out, and cancels them afterwards.
 */
export class BoardAnimations<Happening> {
  private acted?: Happening[];
  private animations: Animation[] = [];

  /** Call this after each render. Animations hold their last frame until the new view is drawn. */
  update(
    { acting, happenings }: { acting: boolean; happenings: Happening[] },
    animate: (happenings: Happening[]) => Animation[],
  ): void {
    const due = acting ? happenings : undefined;
    if (due === this.acted) return;
    this.acted = due;
    for (const animation of this.animations) animation.cancel();
    this.animations = animate(due ?? []);
  }
}
