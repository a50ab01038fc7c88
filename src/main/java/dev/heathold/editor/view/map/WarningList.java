package dev.heathold.editor.view.map;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.analysis.Warning;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The room's warnings, each of which leads to its place on the map. They are folded into one line, which takes no room while there is none. */
public final class WarningList {
    private static final int PADDING = 26;

    private WarningList() {}

    public static Node of(Workspace work, ObservableValue<Number> maxHeight) {
        VBox list = Widgets.named("warnings", new VBox(3));
        ScrollPane scroll = Widgets.page(list);
        // The lines wrap, so their height follows from the sidebar's width, and must be known before they are laid out.
        Runnable fit = () -> {
            list.applyCss();
            scroll.setPrefViewportHeight(list.prefHeight(Math.max(100, scroll.getWidth() - PADDING)) + 12);
        };
        scroll.widthProperty().addListener(resized -> Platform.runLater(fit));
        scroll.maxHeightProperty().bind(maxHeight);
        Value<Boolean> open = new Value<>(false);
        Label count = Widgets.named("warning-count", Widgets.link(Widgets.label(""), () -> open.set(!open.get())));
        count.setGraphic(new FontIcon(Feather.ALERT_TRIANGLE));
        count.setFocusTraversable(false);
        Label fold = Widgets.named(
                "fold-warnings", Widgets.link(Widgets.rigid(Widgets.note("")), () -> open.set(!open.get())));
        open.watch(shown -> {
            fold.setText(shown ? "Hide" : "Show");
            Widgets.showIf(scroll, shown);
            fit.run();
        });
        VBox box = Widgets.styled(
                new VBox(Widgets.row(Widgets.styled(count, Styles.WARNING), new Spacer(), fold), scroll), "warnings");
        box.setMinHeight(Region.USE_PREF_SIZE);
        work.results.warnings.result.watch(found -> {
            List<Warning> warnings = found.orElse(List.of());
            count.setText(Figures.count(warnings.size(), "warning")
                    + warnings.stream()
                            .findFirst()
                            .map(first -> ": " + first.message())
                            .orElse(""));
            list.getChildren()
                    .setAll(warnings.stream()
                            .map(warning -> line(work, warning))
                            .toList());
            Widgets.showIf(box, !warnings.isEmpty());
            fit.run();
        });
        return box;
    }

    private static Node line(Workspace work, Warning warning) {
        Label line = Widgets.paragraph(Figures.sentence(warning.message()));
        Cell cell = warning.cell();
        return cell == null ? line : Widgets.link(line, () -> work.goTo(cell));
    }
}
