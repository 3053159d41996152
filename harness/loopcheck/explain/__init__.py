"""`loopcheck explain`: why a script printed in the order that it did."""
