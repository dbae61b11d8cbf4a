"""Everything that a key can do, with its default and where it applies."""

from enum import Enum, Flag, auto
from typing import NamedTuple


class Where(Flag):
    """No two of these are on the screen at once, so each can put a key to its own use."""

    # By day, with one of these selected.
    NOTHING = auto()
    SITE = auto()
    WORKPLACE = auto()
    UPKEEP = auto()
    PAWN = auto()
    TREE = auto()
    BARROW = auto()
    DAY = NOTHING | SITE | WORKPLACE | UPKEEP | PAWN | TREE | BARROW
    FIGHT = auto()
    # Only what is there in place of the build bar.
    REPLAY = auto()
    GAME = DAY | FIGHT | REPLAY
    PAUSE_MENU = auto()
    ENDING = auto()
    TIMELINE = auto()
    DIALOG = auto()
    MENUS = PAUSE_MENU | ENDING | TIMELINE | DIALOG
    ANYWHERE = GAME | MENUS
    # While its layer is on, these come before any other.
    DEBUG = auto()


class Group(Enum):
    GENERAL = "Anywhere"
    VIEW = "View and time"
    BUILD = "Building"
    PANELS = "Panels"
    BOARDS = "Boards and overlays"
    FIGHT = "Fights"
    MENUS = "Menus and replays"
    DEBUG = "Debug layer"


class _Use(NamedTuple):
    group: Group
    label: str
    default: str
    where: Where


class Key(_Use, Enum):
    """Defaults are in SDL's names for the keys, which are the same on every system."""

    CONFIRM = Group.GENERAL, "Click; take a remedy; hurry a fight", "Return", Where.ANYWHERE
    BACK = Group.GENERAL, "Back out", "Escape", Where.ANYWHERE
    UP = Group.GENERAL, "Cursor up", "Up", Where.ANYWHERE
    DOWN = Group.GENERAL, "Cursor down", "Down", Where.ANYWHERE
    LEFT = Group.GENERAL, "Cursor left", "Left", Where.ANYWHERE
    RIGHT = Group.GENERAL, "Cursor right", "Right", Where.ANYWHERE
    PAGE_UP = Group.GENERAL, "Page up; raise a priority", "PageUp", Where.ANYWHERE
    PAGE_DOWN = Group.GENERAL, "Page down; lower a priority", "PageDown", Where.ANYWHERE
    DELETE = Group.GENERAL, "Cancel, demolish or delete it", "Delete", Where.ANYWHERE
    HELP = Group.GENERAL, "Help", "F1", Where.ANYWHERE
    FULL_SCREEN = Group.GENERAL, "Full screen", "F11", Where.ANYWHERE
    SCREENSHOT = Group.GENERAL, "Screenshot", "F12", Where.ANYWHERE
    CHOICE_1 = Group.GENERAL, "First building, order or choice", "1", Where.ANYWHERE
    CHOICE_2 = Group.GENERAL, "Second", "2", Where.ANYWHERE
    CHOICE_3 = Group.GENERAL, "Third", "3", Where.ANYWHERE
    CHOICE_4 = Group.GENERAL, "Fourth", "4", Where.ANYWHERE
    CHOICE_5 = Group.GENERAL, "Fifth", "5", Where.ANYWHERE
    CHOICE_6 = Group.GENERAL, "Sixth", "6", Where.ANYWHERE
    CHOICE_7 = Group.GENERAL, "Seventh", "7", Where.ANYWHERE
    CHOICE_8 = Group.GENERAL, "Eighth", "8", Where.ANYWHERE
    CHOICE_9 = Group.GENERAL, "Ninth", "9", Where.ANYWHERE

    PAN_UP = Group.VIEW, "Pan up", "W", Where.GAME
    PAN_LEFT = Group.VIEW, "Pan left", "A", Where.GAME
    PAN_DOWN = Group.VIEW, "Pan down", "S", Where.GAME
    PAN_RIGHT = Group.VIEW, "Pan right", "D", Where.GAME
    ZOOM_OUT = Group.VIEW, "Zoom out", ",", Where.GAME
    ZOOM_IN = Group.VIEW, "Zoom in", ".", Where.GAME
    PAUSE = Group.VIEW, "Pause", "Space", Where.DAY | Where.REPLAY
    SLOWER = Group.VIEW, "Slower", "-", Where.GAME
    FASTER = Group.VIEW, "Faster", "=", Where.GAME
    NEXT_IDLE = Group.VIEW, "Next idle person", "Tab", Where.DAY
    NEXT_SITE = Group.VIEW, "Next site", "B", Where.DAY
    MENU = Group.VIEW, "Menu", "F10", Where.GAME
    QUICKSAVE = Group.VIEW, "Quicksave", "F5", Where.GAME | Where.PAUSE_MENU
    QUICKLOAD = Group.VIEW, "Quickload", "F9", Where.GAME

    PREVIOUS_GROUP = Group.BUILD, "Previous group of buildings", "[", Where.DAY
    NEXT_GROUP = Group.BUILD, "Next group of buildings", "]", Where.DAY
    TURN = Group.BUILD, "Turn the building", "R", Where.DAY
    UNDO = Group.BUILD, "Undo the last placement", "Ctrl+Z", Where.DAY
    COPY = Group.BUILD, "Build another like it", "Ctrl+C", Where.DAY
    GATHER = Group.BUILD, "Gather", "G", Where.DAY
    MEND = Group.BUILD, "Mend", "M", Where.DAY
    DEMOLISH = Group.BUILD, "Demolish", "X", Where.DAY
    CANCEL = Group.BUILD, "Cancel", "C", Where.DAY
    SLOTS_EVERYWHERE = Group.BUILD, "Open a slot everywhere", "O", Where.DAY

    OPEN_SLOT = Group.PANELS, "Open a worker slot", "E", Where.SITE | Where.WORKPLACE | Where.UPKEEP
    CLOSE_SLOT = Group.PANELS, "Close a worker slot", "Q", Where.SITE | Where.WORKPLACE | Where.UPKEEP
    PAUSE_WORK = Group.PANELS, "Pause a workplace", "Z", Where.WORKPLACE | Where.UPKEEP
    UPKEEP_PAGE = Group.PANELS, "Turn between work and upkeep", "U", Where.WORKPLACE | Where.UPKEEP
    TUNE = Group.PANELS, "Tune or repair", "T", Where.UPKEEP
    OVERHAUL = Group.PANELS, "Overhaul", "N", Where.UPKEEP
    KEEP_TUNED = Group.PANELS, "Keep tuned", "F", Where.UPKEEP
    CALL = Group.PANELS, "Call someone to an order", "P", Where.UPKEEP
    MUSTER = Group.PANELS, "Muster here", "V", Where.WORKPLACE | Where.UPKEEP
    SEND = Group.PANELS, "Send a person to a job", "E", Where.PAWN
    TAKE_OFF = Group.PANELS, "Take a person off the job", "Q", Where.PAWN
    PIN = Group.PANELS, "Pin a person", "F", Where.PAWN
    FOLLOW = Group.PANELS, "Follow a person", "V", Where.PAWN
    MARK = Group.PANELS, "Mark a tree, boulder or bush", "E", Where.TREE
    MARCH = Group.PANELS, "March on a barrow", "Ctrl+M", Where.BARROW
    RENAME = Group.PANELS, "Rename", "Ctrl+N", Where.DAY
    SELECT_ALIKE = Group.PANELS, "Select all like it", "Ctrl+A", Where.DAY

    WORK = Group.BOARDS, "Work", "J", Where.DAY | Where.REPLAY
    ORDERS = Group.BOARDS, "Orders", "F2", Where.DAY | Where.REPLAY
    PEOPLE = Group.BOARDS, "People", "H", Where.DAY | Where.REPLAY
    STOCK = Group.BOARDS, "Stock", "K", Where.DAY | Where.REPLAY
    GRAPHS = Group.BOARDS, "Graphs", "Y", Where.DAY | Where.REPLAY
    GOALS = Group.BOARDS, "Goals", "I", Where.DAY | Where.REPLAY
    FIND = Group.BOARDS, "Find in a list", "/", Where.DAY | Where.REPLAY | Where.DIALOG
    STANDING_REPAIRS = Group.BOARDS, "Repair what breaks", "Ctrl+1", Where.DAY
    STANDING_TUNING = Group.BOARDS, "Tune what is worn", "Ctrl+2", Where.DAY
    IDLE_OVERLAY = Group.BOARDS, "Idle overlay", "F4", Where.DAY | Where.REPLAY
    LIGHT_OVERLAY = Group.BOARDS, "Light overlay", "F6", Where.DAY | Where.REPLAY
    ROUTES_OVERLAY = Group.BOARDS, "Routes overlay", "F7", Where.DAY | Where.REPLAY
    WEAR_OVERLAY = Group.BOARDS, "Wear overlay", "F8", Where.DAY | Where.REPLAY

    END_TURN = Group.FIGHT, "End turn", "Space", Where.FIGHT
    NEXT_FIGHTER = Group.FIGHT, "Next fighter", "Tab", Where.FIGHT
    PREVIOUS_TARGET = Group.FIGHT, "Previous target", "Q", Where.FIGHT
    NEXT_TARGET = Group.FIGHT, "Next target", "E", Where.FIGHT
    AUTO_TURN = Group.FIGHT, "Auto turn", "T", Where.FIGHT
    AUTO_FIGHT = Group.FIGHT, "Auto fight", "F", Where.FIGHT
    LOG = Group.FIGHT, "Fight log", "L", Where.GAME | Where.PAUSE_MENU | Where.DIALOG

    SAVE = Group.MENUS, "Save", "S", Where.PAUSE_MENU
    LOAD = Group.MENUS, "Load", "O", Where.PAUSE_MENU | Where.DIALOG
    TIMELINE = Group.MENUS, "Timeline", "R", Where.PAUSE_MENU | Where.ENDING
    SETTINGS = Group.MENUS, "Settings", "G", Where.PAUSE_MENU
    TITLE = Group.MENUS, "Title screen", "T", Where.PAUSE_MENU | Where.ENDING
    NEW = Group.MENUS, "New map; next scenario", "N", Where.DIALOG | Where.ENDING
    AGAIN = Group.MENUS, "Read a folder, or roll a seed, again", "R", Where.DIALOG
    CITY = Group.MENUS, "Play the City", "C", Where.DIALOG
    YES = Group.MENUS, "Agree to a question", "Y", Where.DIALOG
    LAST_FIGHT = Group.MENUS, "Back to the last fight", "F", Where.TIMELINE
    WATCH = Group.MENUS, "Watch as a replay", "W", Where.TIMELINE | Where.DIALOG
    DAY_EARLIER = Group.MENUS, "Replay: a day back", "[", Where.REPLAY
    DAY_LATER = Group.MENUS, "Replay: a day on", "]", Where.REPLAY
    TAKE_OVER = Group.MENUS, "Replay: play from here", "Ctrl+P", Where.REPLAY

    DEBUG = Group.DEBUG, "Switch the debug layer", "F3", Where.GAME | Where.DEBUG
    ADD_PAWN = Group.DEBUG, "Add a pawn at the pointer", "P", Where.DEBUG
    REMOVE_PAWN = Group.DEBUG, "Remove the selected pawn", "Backspace", Where.DEBUG
    PROMOTE = Group.DEBUG, "Promote the selected pawn", "V", Where.DEBUG
    GIVE_WARES = Group.DEBUG, "Give wares at the pointer", "I", Where.DEBUG
    SPAWN = Group.DEBUG, "Spawn a monster at the pointer", "B", Where.DEBUG
    NEXT_MONSTER = Group.DEBUG, "Choose the next kind of monster", ";", Where.DEBUG
    ADD_SOLDIER = Group.DEBUG, "Add a soldier at the pointer", "'", Where.DEBUG
    CALL_RAID = Group.DEBUG, "Call the next raid", "Ctrl+R", Where.DEBUG
    HEAL = Group.DEBUG, "Heal everyone", "Ctrl+H", Where.DEBUG
    BREAK = Group.DEBUG, "Break the selected building", "End", Where.DEBUG
    LESS_WEAR = Group.DEBUG, "Step its wear down", "9", Where.DEBUG
    MORE_WEAR = Group.DEBUG, "Step its wear up", "0", Where.DEBUG
    CALL_STORM = Group.DEBUG, "Call a storm", "`", Where.DEBUG
    DIALS = Group.DEBUG, "Turn the dials", "\\", Where.DEBUG
    SKIP_TO_DUSK = Group.DEBUG, "Skip to dusk", "Home", Where.DEBUG
    SKIP_SEASON = Group.DEBUG, "Skip to the next season", "Insert", Where.DEBUG
    RELOAD_MAP = Group.DEBUG, "Reload the map, and begin again", "8", Where.DEBUG
    STEP = Group.DEBUG, "Pause, and step one tick", "/", Where.DEBUG


CHOICES = tuple(key for key in Key if key.name.startswith("CHOICE"))


def choice(place: int) -> Key | None:
    """Counted from 0."""
    return CHOICES[place] if place < len(CHOICES) else None
