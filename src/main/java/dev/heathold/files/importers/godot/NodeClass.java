package dev.heathold.files.importers.godot;

import java.util.regex.Pattern;

/** The branches of Godot's tree of classes that differ to an import. A node behaves as the class that it inherits from. */
enum NodeClass {
    /** A {@code Node} with no place in the plane, such as a timer. Its children start again from the origin. */
    PLAIN,
    /** A layer that is drawn on the screen, whatever the camera does. */
    SCREEN,
    CONTROL,
    /** A bare {@code Node2D}, which either stands for something or gathers others. A missing scene counts as one. */
    GROUP,
    FIGURE,
    MARKER,
    PATH,
    TILE_MAP,
    STATIC_BODY,
    MOVING_BODY,
    AREA,
    /** Any other {@code Node2D}, such as a camera or a light. It only hands on its place. */
    OTHER_2D;

    private static final Pattern CONTROLS = Pattern.compile("Control|Panel|Tree|ItemList|Tabs|Range|SpinBox|ColorPicker"
            + "|Video(Stream)?Player|Graph(Node|Frame|Element)|TextureProgress"
            + "|\\w*(Container|Rect|Button|Label|Edit|Bar|Slider|Separator|CheckBox)");

    static NodeClass of(Properties node) {
        return switch (node.type) {
            case "", "Node2D", "YSort", "CanvasGroup" -> GROUP;
            case "Sprite", "Sprite2D", "AnimatedSprite", "AnimatedSprite2D", "Polygon2D" -> FIGURE;
            case "Marker2D", "Position2D" -> MARKER;
            case "Path2D" -> PATH;
            case "TileMap", "TileMapLayer" -> TILE_MAP;
            case "StaticBody2D", "AnimatableBody2D" -> STATIC_BODY;
            case "RigidBody2D" -> node.is("freeze", false) || node.text("mode").equals("1") ? STATIC_BODY : MOVING_BODY;
            case "CharacterBody2D", "KinematicBody2D" -> MOVING_BODY;
            case "Area2D" -> AREA;
            case "CanvasLayer", "ParallaxBackground" -> SCREEN;
            case "CanvasModulate", "BackBufferCopy", "ParallaxLayer", "TouchScreenButton" -> OTHER_2D;
            case "NavigationAgent2D" -> PLAIN;
            default -> ofOther(node);
        };
    }

    /** A class from an extension shows what it inherits from by its properties. */
    private static NodeClass ofOther(Properties node) {
        if (CONTROLS.matcher(node.type).matches()) {
            return CONTROL;
        }
        boolean isPlaced = node.find("position")
                .filter(value -> value.type().equals("Vector2"))
                .isPresent();
        return node.type.endsWith("2D") || isPlaced ? OTHER_2D : PLAIN;
    }

    boolean isBody() {
        return this == STATIC_BODY || this == MOVING_BODY || this == AREA;
    }

    /** Returns whether it is a {@code CanvasItem}, which lies where its parent puts it. */
    boolean hasPlace() {
        return this != PLAIN && this != SCREEN;
    }
}
