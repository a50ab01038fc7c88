package dev.heathold.editor.view.files;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.render.Figures;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks for the size of a new map, or of the present one. */
public record SizeDialog(Value<Integer> width, Value<Integer> height) {

    public static void create(Workspace work, Window owner) {
        SizeDialog size = new SizeDialog(new Value<>(32), new Value<>(22));
        if (size.ask(owner, "New room", "Create", Widgets.note("It starts as bare floor inside four walls."))) {
            if (work.opening.create(size.width.get(), size.height.get())) {
                work.toolbox.paintWith(Ink.WALL);
                work.notice.set("Drag on the map to paint walls. Then press 5, and paint an entrance on one.");
                work.panes.count.set(work.rooms.before.get().isPresent() ? work.panes.count.get() : 1);
            }
        }
    }

    public static void resize(Workspace work, Window owner) {
        Grid grid = work.edited.committed().grid();
        SizeDialog size = new SizeDialog(new Value<>(grid.width()), new Value<>(grid.height()));
        List<String> across = List.of("left", "centre", "right");
        List<String> down = List.of("top", "middle", "bottom");
        Value<String> side = new Value<>(across.get(0));
        Value<String> level = new Value<>(down.get(0));
        Node anchor = Widgets.row(
                new Label("Keep the map at the"),
                Widgets.picker(down, word -> word, level),
                Widgets.picker(across, word -> word, side));
        if (size.ask(owner, "Resize the map", "Resize", anchor)) {
            int left = (grid.width() - size.width.get()) * across.indexOf(side.get()) / 2;
            int top = (grid.height() - size.height.get()) * down.indexOf(level.get()) / 2;
            work.edited.apply(
                    "resize",
                    room -> new Cutout(room, new Rect(left, top, size.width.get(), size.height.get())).asWholeMap());
        }
    }

    private boolean ask(Window owner, String title, String verb, Node more) {
        Label problem = Widgets.styled(Widgets.paragraph(""), Styles.DANGER);
        Node sizes = Widgets.row(
                new Label("Width"),
                Widgets.named("width", Widgets.counter(1, Grid.MAX_SIDE, width)),
                new Label("Height"),
                Widgets.named("height", Widgets.counter(1, Grid.MAX_SIDE, height)),
                new Label("cells"));
        Dialog<ButtonType> dialog = FxDialogs.form(owner, title, verb, new VBox(12, sizes, more, problem));
        Value.watchAll(
                () -> problem.setText(
                        (long) width.get() * height.get() > Grid.MAX_CELLS
                                ? "A map has at most " + Figures.count(Grid.MAX_CELLS, "cell") + "."
                                : ""),
                width,
                height);
        Node confirm = FxDialogs.confirmButton(dialog);
        confirm.addEventFilter(ActionEvent.ACTION, event -> {
            // Taking the focus makes a box hand over what was typed in it.
            confirm.requestFocus();
            if (!problem.getText().isEmpty()) {
                event.consume();
            }
        });
        return FxDialogs.confirmed(dialog);
    }
}
