package dev.heathold.editor.view.files;

import atlantafx.base.theme.Styles;
import dev.heathold.editor.files.Dialogs;
import dev.heathold.editor.files.ImportChoice;
import dev.heathold.editor.view.widgets.Maximised;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.files.Opened;
import dev.heathold.report.Format;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Puts the editor's questions in windows. */
public final class FxDialogs implements Dialogs {
    private static final int WIDTH = 480;
    private static final int MAX_DETAIL_HEIGHT = 360;

    private final Window owner;

    public FxDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<String> ask(String question, String detail, String... answers) {
        Dialog<ButtonType> dialog = form(owner, question, answers[0], detail(detail));
        Arrays.stream(answers)
                .skip(1)
                .forEach(answer ->
                        dialog.getDialogPane().getButtonTypes().add(new ButtonType(answer, ButtonBar.ButtonData.LEFT)));
        return dialog.showAndWait()
                .filter(button -> !button.equals(ButtonType.CANCEL))
                .map(ButtonType::getText);
    }

    @Override
    public void tell(String heading, String detail) {
        Dialog<ButtonType> dialog = form(owner, heading, "OK", detail(detail));
        dialog.getDialogPane().getButtonTypes().remove(ButtonType.CANCEL);
        dialog.showAndWait();
    }

    private static Node detail(String text) {
        Label label = Widgets.paragraph(text);
        label.setPrefWidth(WIDTH);
        if (text.length() < 600) {
            return label;
        }
        ScrollPane scroll = Widgets.page(label);
        scroll.setPrefViewportHeight(MAX_DETAIL_HEIGHT);
        return scroll;
    }

    @Override
    public Optional<Opened> chooseImport(ImportChoice choice) {
        return new ImportDialog(choice).ask(owner);
    }

    @Override
    public Optional<Path> chooseToOpen(String title, Optional<Path> near) {
        return Maximised.keepAfter(owner, chooser(title, near)::showOpenDialog);
    }

    @Override
    public Optional<Path> chooseJava(String title, Optional<Path> near) {
        FileChooser chooser = chooser(title, near);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Java source", "*.java"));
        return Maximised.keepAfter(owner, chooser::showOpenDialog);
    }

    @Override
    public Optional<Path> chooseToSave(String title, String suggestedName, Optional<Path> near) {
        FileChooser chooser = chooser(title, near);
        chooser.setInitialFileName(suggestedName);
        return Maximised.keepAfter(owner, chooser::showSaveDialog).map(path -> withExtension(path, suggestedName));
    }

    /** Adds a missing extension, unless that names a file which the person wasn't asked about replacing. */
    private static Path withExtension(Path path, String suggestedName) {
        Path whole = path.resolveSibling(path.getFileName() + "." + Format.extensionOf(Path.of(suggestedName)));
        return Format.extensionOf(path).isEmpty() && !Files.exists(whole) ? whole : path;
    }

    private static FileChooser chooser(String title, Optional<Path> near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(near.map(path -> path.toAbsolutePath().getParent())
                .filter(Files::isDirectory)
                .orElse(Path.of("").toAbsolutePath())
                .toFile());
        return chooser;
    }

    /** Returns a dialog with Cancel, and a button that says what it will do. */
    public static Dialog<ButtonType> form(Window owner, String heading, String verb, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        Maximised.keepUnder(dialog, owner);
        dialog.setTitle("Heathold");
        dialog.getDialogPane()
                .setContent(Widgets.styled(
                        new VBox(12, Widgets.styled(Widgets.paragraph(heading), Styles.TITLE_4), content), "form"));
        dialog.getDialogPane()
                .getButtonTypes()
                .addAll(new ButtonType(verb, ButtonBar.ButtonData.OK_DONE), ButtonType.CANCEL);
        return dialog;
    }

    public static Node confirmButton(Dialog<ButtonType> form) {
        return form.getDialogPane()
                .lookupButton(form.getDialogPane().getButtonTypes().get(0));
    }

    public static boolean confirmed(Dialog<ButtonType> form) {
        return form.showAndWait()
                .filter(button -> button.getButtonData().isDefaultButton())
                .isPresent();
    }
}
