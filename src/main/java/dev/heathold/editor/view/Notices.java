package dev.heathold.editor.view;

import dev.heathold.analysis.layers.MapFit;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.map.Measurement;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.rules.SettingControl;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.render.BarrierLook;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
public final class Notices {
    private static final int MAX_REMARKS = 4;

    private Notices() {}

    static Node banners(Workspace work) {
        Node changed = banner(
                "changed-on-disk",
                work.disk.changed.map(isChanged -> isChanged ? "This file has changed on disk." : ""),
                Widgets.named("reload", Widgets.button("Reload", work.disk::reload)),
                Widgets.button("Keep mine", work.disk::keepMine));
        Node level = banner(
                "level-warning",
                work.link.warning,
                Widgets.button("Pick again…", work.link::pickAgain),
                Widgets.button("Dismiss", () -> work.link.warning.set("")));
        return new VBox(changed, level, remarks(work), fit(work));
    }

    private static Node remarks(Workspace work) {
        Value<List<String>> remarks = work.file.remarks;
        Button more = Widgets.button(
                "Show all", () -> work.dialogs.tell("How the file was read", lines(remarks.get().stream())));
        remarks.watch(all -> Widgets.showIf(more, all.size() > MAX_REMARKS));
        return banner(
                "remarks",
                remarks.map(all -> lines(all.stream().limit(MAX_REMARKS)).replace('\n', ' ')),
                more,
                Widgets.button("Dismiss", () -> remarks.set(List.of())));
    }

    private static Node fit(Workspace work) {
        Value<Boolean> dismissed = new Value<>(false);
        work.edited.onReplace(() -> dismissed.set(false));
        Value<Optional<MapFit>> offer = work.results.fit.result.map(found -> found.flatMap(fit -> fit));
        Supplier<String> words = () -> offer.get()
                .filter(fit -> !dismissed.get())
                .map(fit -> "Danger reaches only " + Figures.fixed(100 * fit.reached(), 1)
                        + "% of this map, since its settings are for a small room.")
                .orElse("");
        Button take = Widgets.button(
                "Fit the settings",
                () -> offer.get().ifPresent(fit -> {
                    work.edited.apply("fit the settings", fit::applyTo);
                    work.notice.set(fit.values().stream()
                            .map(value ->
                                    value.setting().key() + " " + SettingControl.text(value.setting(), value.number()))
                            .collect(Collectors.joining(", ", "Now ", ".")));
                }));
        return banner(
                "map-fit",
                Value.derived(words, offer, dismissed),
                Widgets.named("fit-settings", take),
                Widgets.button("Dismiss", () -> dismissed.set(true)));
    }

    /** Returns a note that is pointed at, the ruler's reading, or else how to use the tool. */
    private static String hint(Workspace work) {
        Scenario room = work.edited.room.get();
        if (work.startPage.get()) {
            return "Esc goes to the open room, " + SafeText.forLine(work.file.title()) + ".";
        } else if (work.toolbox.floating.get().isPresent()) {
            return "Click to put it down. X and Y flip it, Z turns it, and Esc drops it.";
        }
        return work.results
                .ruler
                .result
                .get()
                .map(Measurement::words)
                .or(() -> room.labels().stream()
                        .filter(label -> work.toolbox.hovered.get().equals(Optional.of(label.at()))
                                && !label.note().isBlank())
                        .findFirst()
                        .map(label -> SafeText.forLine(label.name() + ": " + label.note())))
                .orElse(work.toolbox.tool.get().hint());
    }

    public static String lines(Stream<String> remarks) {
        return remarks.map(Figures::sentence).collect(Collectors.joining("\n"));
    }

    /** It takes no room while it has nothing to say. */
    private static Node banner(String id, Value<String> words, Node... buttons) {
        Label text = Widgets.stretched(Widgets.paragraph(""));
        HBox banner = Widgets.styled(Widgets.row(new FontIcon(Feather.INFO), text), "banner");
        banner.getChildren().addAll(buttons);
        words.watch(said -> {
            text.setText(said);
            Widgets.showIf(banner, !said.isEmpty());
        });
        return Widgets.named(id, banner);
    }

    static Node statusBar(Workspace work) {
        Label message = Widgets.named("message", Widgets.stretched(Widgets.label("")));
        Value.watchAll(
                () -> {
                    boolean noticed = !work.notice.get().isEmpty();
                    message.setText(noticed ? work.notice.get() : hint(work));
                    message.pseudoClassStateChanged(PseudoClass.getPseudoClass("noticed"), noticed);
                },
                work.notice,
                work.startPage,
                work.toolbox.tool,
                work.toolbox.hovered,
                work.results.ruler.result,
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

        work.startPage.watch(shown -> place.setVisible(!shown));
        HBox jobs = Widgets.row();
        message.setPrefWidth(100);
        work.longJobs.running.watch(running -> jobs.getChildren()
                .setAll(running.stream().map(Notices::progress).toList()));
        return Widgets.styled(Widgets.row(message, jobs, place), "status-bar");
    }

    private static String groundOf(Scenario room, Cell cell) {
        return Owner.BARRIER
                .indexAt(room, cell)
                .map(room.barriers()::get)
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
