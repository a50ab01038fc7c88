package dev.heathold.editor.view;

import dev.heathold.editor.model.Adviser;
import dev.heathold.editor.model.Workspace;
import java.util.List;
import java.util.function.Consumer;

/** The commands of the Advice page. Each turns to its part of that. */
final class AdviceCommands {

    final Command fortify;
    final Command nerf;
    final Command acceptAll;
    final Command sweep;
    final Command balance;
    private final Consumer<String> showPage;
    private final Adviser adviser;

    AdviceCommands(Workspace work, Consumer<String> showPage) {
        this.showPage = showPage;
        adviser = work.adviser;
        fortify = new Command("Fortify: find where to build", () -> start(Adviser.Topic.FORTIFY, adviser::fortify));
        nerf = new Command("Nerf: weaken the best spot", () -> start(Adviser.Topic.NERF, adviser::nerf));
        acceptAll = new Command("Accept all the advice", adviser::acceptAll)
                .enabledWhen(() -> !adviser.ghosts().isEmpty(), adviser.open, adviser.topic);
        sweep = new Command("Sweep a setting", () -> start(Adviser.Topic.BALANCE, work.balancer::sweep));
        balance = new Command("Balance a setting", () -> start(Adviser.Topic.BALANCE, work.balancer::balance));
    }

    /** Returns whether a click on the map names the spot to weaken, and so mustn't turn the page. */
    boolean takesClicks(String page) {
        return page.equals(AdvicePage.TITLE) && adviser.topic.get() == Adviser.Topic.NERF;
    }

    List<Command> all() {
        return List.of(fortify, nerf, acceptAll, sweep, balance);
    }

    void start(Adviser.Topic shown, Runnable job) {
        adviser.topic.set(shown);
        showPage.accept(AdvicePage.TITLE);
        job.run();
    }
}
