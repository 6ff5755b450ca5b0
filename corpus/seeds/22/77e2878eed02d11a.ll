; minimized, reaches 602e07b9
define target("custom") (i1 captures(address,  none
