"""Soldiers by day and between fights: arms, towers, training, healing, the muster and the march on a barrow."""
