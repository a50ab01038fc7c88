package dev.heathold.editor.view.widgets;

import dev.heathold.files.io.SafeText;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** One line of a bar chart that is also a button: a name, a bar and a figure, over a note if it has one. */
public final class BarRow {
    private BarRow() {}

    /** Takes the bar's length as a share from 0 to 1. */
    public static Button of(String name, double share, String figure, String note, Runnable action) {
        Region fill = Widgets.styled(new Region(), "bar-fill");
        HBox bar = Widgets.styled(new HBox(fill), "bar-track");
        fill.prefWidthProperty().bind(bar.widthProperty().multiply(share));
        VBox lines = new VBox(Widgets.row(
                Widgets.stretched(Widgets.label(SafeText.forLine(name))),
                bar,
                Widgets.styled(Widgets.rigid(new Label(figure)), "bar-figure")));
        if (!note.isEmpty()) {
            lines.getChildren().add(Widgets.styled(Widgets.label(SafeText.forLine(note)), "note"));
        }
        String words = SafeText.forLine(name + ": " + figure + (note.isEmpty() ? "" : ". " + note));
        Button row = filledWith(lines, action);
        row.setAccessibleText(words);
        return Widgets.explained(row, words);
    }

    /** Returns a flat button as wide as its place, whose content is as wide as it. */
    public static Button filledWith(Region content, Runnable action) {
        Button row = Widgets.styled(new Button("", content), "bar-row");
        row.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        row.setMinWidth(0);
        row.setPrefWidth(0);
        row.setMaxWidth(Double.MAX_VALUE);
        content.prefWidthProperty().bind(row.widthProperty().subtract(8));
        row.setOnAction(event -> action.run());
        return row;
    }
}
