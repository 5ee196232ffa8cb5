"""What proposes: the strategies that look for attacks and for beliefs."""
