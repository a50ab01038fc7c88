package dev.heathold.editor.view;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.model.ResultCard;
import dev.heathold.editor.model.Workspace;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** What one experiment found. */
final class ResultCardView {
    private ResultCardView() {}

    static boolean isCurrent(Workspace work, ResultCard result) {
        return Names.areAllThatDiffers(result.room(), work.edited.room.get());
    }

    static VBox of(Workspace work, ResultCard result) {
        MenuButton export = Widgets.rigid(new MenuButton("Export"));
        export.setAccessibleText("Export: " + result.title());
        List<Menu> menus = Menus.exportItems(work, result.exports());
        export.getItems().setAll(menus.size() == 1 ? List.copyOf(menus.get(0).getItems()) : menus);
        Label age = Widgets.styled(new Label(isCurrent(work, result) ? "" : "out of date"), Styles.WARNING);
        VBox card = Widgets.styled(
                new VBox(
                        4,
                        Widgets.row(
                                Widgets.styled(new Label(result.title()), Styles.TEXT_BOLD),
                                age,
                                new Spacer(),
                                export)),
                "verdict");
        result.headline().map(ResultCardView::headline).ifPresent(card.getChildren()::add);
        for (int place = 0; place < result.lines().size(); place++) {
            String line = result.lines().get(place);
            card.getChildren().add(place == 0 ? Widgets.paragraph(line) : Widgets.note(line));
        }
        if (!result.table().isEmpty()) {
            card.getChildren().add(table(work, result.table()));
        }
        return card;
    }

    private static Node headline(ResultCard.Headline headline) {
        return Widgets.row(
                Widgets.styled(Widgets.rigid(new Label(headline.figure())), "headline"),
                new VBox(
                        Widgets.styled(new Label(headline.meaning()), Styles.TEXT_BOLD),
                        Widgets.note(headline.method())));
    }

    private static Node table(Workspace work, List<ResultCard.Line> lines) {
        GridPane table = new GridPane(14, 3);
        for (ResultCard.Line line : lines) {
            int row = table.getRowCount();
            for (int column = 0; column < line.columns().size(); column++) {
                String text = line.columns().get(column);
                Label label = row == 0 ? Widgets.note(text) : Widgets.paragraph(text);
                if (line.cell().isPresent()) {
                    // One stop for the keyboard in each row.
                    Widgets.link(label, () -> line.cell().ifPresent(work::goTo)).setFocusTraversable(column == 0);
                }
                GridPane.setValignment(label, VPos.TOP);
                table.add(text.length() < 14 ? Widgets.rigid(label) : label, column, row);
            }
        }
        return table;
    }
}
