package dev.heathold.editor.view;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.render.BarrierLook;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The banners over the maps, and the status bar under them. */
final class Notices {
    private static final int MAX_REMARKS = 4;

    private Notices() {}

    static Node banners(Workspace work) {
        Node changed = banner(
                "changed-on-disk",
                new Label("This file has changed on disk."),
                Widgets.named("reload", Widgets.button("Reload", work.disk::reload)),
                Widgets.button("Keep mine", work.disk::keepMine));
        work.disk.changed.watch(shown -> Widgets.showIf(changed, shown));

        Label said = Widgets.paragraph("");
        Button more = Widgets.button(
                "Show all", () -> work.dialogs.tell("How the file was read", lines(work.file.remarks.get().stream())));
        Node remarks = banner("remarks", said, more, Widgets.button("Dismiss", () -> work.file.remarks.set(List.of())));
        work.file.remarks.watch(all -> {
            said.setText(lines(all.stream().limit(MAX_REMARKS)).replace('\n', ' '));
            Widgets.showIf(more, all.size() > MAX_REMARKS);
            Widgets.showIf(remarks, !all.isEmpty());
        });
        Label ofLevel = Widgets.paragraph("");
        Node level = banner(
                "level-warning",
                ofLevel,
                Widgets.button("Pick again…", work.link::pickAgain),
                Widgets.button("Dismiss", () -> work.link.warning.set("")));
        work.link.warning.watch(warning -> {
            ofLevel.setText(warning);
            Widgets.showIf(level, !warning.isEmpty());
        });
        return new VBox(changed, level, remarks);
    }

    static String lines(Stream<String> remarks) {
        return remarks.map(Workspace::sentence).collect(Collectors.joining("\n"));
    }

    private static Node banner(String id, Label text, Node... buttons) {
        HBox banner = Widgets.styled(Widgets.row(new FontIcon(Feather.INFO), Widgets.stretched(text)), "banner");
        banner.getChildren().addAll(buttons);
        return Widgets.named(id, banner);
    }

    static Node statusBar(Workspace work) {
        Label message = Widgets.named("message", Widgets.stretched(Widgets.label("")));
        Value.watchAll(
                () -> {
                    boolean noticed = !work.notice.get().isEmpty();
                    message.setText(
                            noticed
                                    ? work.notice.get()
                                    : work.toolbox.floating.get().isPresent()
                                            ? "Click to put it down. X and Y flip it, and Esc drops it."
                                            : work.toolbox.tool.get().hint());
                    message.pseudoClassStateChanged(PseudoClass.getPseudoClass("noticed"), noticed);
                },
                work.notice,
                work.toolbox.tool,
                work.toolbox.floating);

        Label place = Widgets.rigid(new Label());
        Value.watchAll(
                () -> {
                    Grid grid = work.edited.room.get().grid();
                    place.setText(work.toolbox
                                    .hovered
                                    .get()
                                    .filter(grid::contains)
                                    .map(cell -> cell + " " + groundOf(work.edited.room.get(), cell) + "   ·   ")
                                    .orElse("")
                            + grid.width() + " × " + grid.height());
                },
                work.toolbox.hovered,
                work.edited.room);

        HBox jobs = Widgets.row();
        message.setPrefWidth(100);
        work.longJobs.running.watch(running -> jobs.getChildren()
                .setAll(running.stream().map(Notices::progress).toList()));
        return Widgets.styled(Widgets.row(message, jobs, place), "status-bar");
    }

    private static String groundOf(Scenario room, Cell cell) {
        return Pieces.barrierAt(room, cell).stream()
                .mapToObj(room.barriers()::get)
                .findFirst()
                .map(barrier -> BarrierLook.of(barrier).label()
                        + (barrier.get(Barrier.HEALTH) > 0 ? ", health " + barrier.get(Barrier.HEALTH) : ""))
                .orElse(room.grid().tile(cell).label());
    }

    private static Node progress(LongJobs.Running job) {
        Label label = Widgets.label("");
        ProgressBar bar = new ProgressBar();
        bar.setMinWidth(60);
        job.label.watch(label::setText);
        job.share.watch(bar::setProgress);
        return Widgets.row(label, bar, Widgets.named("cancel-job", Widgets.button("Cancel", job::cancel)));
    }
}
