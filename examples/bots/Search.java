// A Langkah bot that searches any game. Write `search`. docs/own-search.md describes the rest.
// Try it with: langkah grade alphabeta Search.java

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;

public class Search {
    static final int OVER = -1, CHANCE = 0;

    // Your algorithm goes here. It gives the best move, and the root's value.
    // Your seat is root.turn. To debug it, print to System.err.
    static Choice search(Node root, int depth) {
        String move = root.legal[0];
        return new Choice(move, root.play(move).evaluate());
    }

    record Choice(String move, double value) {}

    // A position of the game.
    static class Node {
        final int number;
        final int turn; // a seat from 1, CHANCE or OVER
        final String[] legal;
        final double[] odds; // if chance is to move, the probability of each of those moves

        Node(String line) {
            String mover = field(line, "turn", field(line, "seat", ""));
            number = Integer.parseInt(field(line, "node", "0"));
            turn = mover.equals("null") ? OVER : mover.equals("chance") ? CHANCE : Integer.parseInt(mover);
            legal = list(line, "legal");
            odds = Arrays.stream(list(line, "odds")).mapToDouble(Double::parseDouble).toArray();
        }

        // The position after a legal move.
        Node play(String move) {
            return new Node(ask("{\"play\": \"" + move + "\", \"from\": " + number + "}"));
        }

        // What the position is worth to you, whoever is to move. More is better.
        double evaluate() {
            return Double.parseDouble(field(ask("{\"evaluate\": " + number + "}"), "value", ""));
        }
    }

    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    static String ask(String question) {
        System.out.println(question);
        try {
            return INPUT.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    // Langkah's lines are plain enough to be read without a JSON library.
    static String field(String line, String key, String usual) {
        int start = line.indexOf("\"" + key + "\":");
        if (start < 0) return usual;
        String rest = line.substring(start + key.length() + 3);
        String value = rest.startsWith("[") ? rest.substring(1, rest.indexOf(']')) : rest.split("[,}]", 2)[0];
        return value.replace("\"", "");
    }

    static String[] list(String line, String key) {
        String items = field(line, key, "");
        return items.isEmpty() ? new String[0] : items.split(",");
    }

    public static void main(String[] arguments) throws IOException {
        for (String line; (line = INPUT.readLine()) != null;) {
            String type = field(line, "type", "");
            if (type.equals("start")) {
                System.out.println("{\"ready\": true}");
            } else if (type.equals("turn")) {
                Choice best = search(new Node(line), Integer.parseInt(field(line, "depth", "3")));
                System.out.println("{\"move\": \"" + best.move() + "\", \"value\": " + best.value() + "}");
            }
        }
    }
}
