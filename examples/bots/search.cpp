// A Langkah bot that searches any game. Write `search`. docs/own-search.md describes the rest.
// Try it with: langkah grade alphabeta search.cpp

#include <algorithm>
#include <cmath>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

const int OVER = -1, CHANCE = 0;

// A position of the game.
struct Node {
    int number;
    int turn;  // a seat from 1, CHANCE or OVER
    vector<string> legal;
    vector<double> odds;  // if chance is to move, the probability of each of those moves

    explicit Node(const string& line);
    // The position after a legal move.
    Node play(const string& move) const;
    // What the position is worth to you, whoever is to move. More is better.
    double evaluate() const;
};

struct Choice {
    string move;
    double value;
};

// Your algorithm goes here. It gives the best move, and the root's value.
// Your seat is root.turn. To debug it, print to cerr.
Choice search(const Node& root, [[maybe_unused]] int depth) {
    string move = root.legal[0];
    return {move, root.play(move).evaluate()};
}

// Langkah's lines are plain enough to be read without a JSON library.
string field(const string& line, const string& key, const string& usual = "") {
    size_t start = line.find("\"" + key + "\":");
    if (start == string::npos) return usual;
    start += key.size() + 3;
    bool is_list = line[start] == '[';
    start += is_list;
    string value = line.substr(start, line.find_first_of(is_list ? "]" : ",}", start) - start);
    value.erase(remove(value.begin(), value.end(), '"'), value.end());
    return value;
}

string ask(const string& question) {
    string answer;
    cout << question << endl;  // endl flushes
    getline(cin, answer);
    return answer;
}

Node::Node(const string& line) : number(stoi(field(line, "node", "0"))) {
    string mover = field(line, "turn", field(line, "seat"));
    turn = mover == "null" ? OVER : mover == "chance" ? CHANCE : stoi(mover);
    istringstream moves(field(line, "legal")), shares(field(line, "odds"));
    for (string item; getline(moves, item, ',');) legal.push_back(item);
    for (string item; getline(shares, item, ',');) odds.push_back(stod(item));
}

Node Node::play(const string& move) const {
    return Node(ask("{\"play\": \"" + move + "\", \"from\": " + to_string(number) + "}"));
}

double Node::evaluate() const {
    return stod(field(ask("{\"evaluate\": " + to_string(number) + "}"), "value"));
}

int main() {
    cout.precision(15);
    for (string line; getline(cin, line);) {
        string type = field(line, "type");
        if (type == "start") {
            cout << "{\"ready\": true}" << endl;
        } else if (type == "turn") {
            Choice best = search(Node(line), stoi(field(line, "depth", "3")));
            cout << "{\"move\": \"" << best.move << "\", \"value\": " << best.value << "}" << endl;
        }
    }
}
