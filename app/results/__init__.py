"""Reading results from text, chats and downloads. Pure, and never given an answer.

A grid is never checked against the answer: a made-up one could then probe the word.
"""
