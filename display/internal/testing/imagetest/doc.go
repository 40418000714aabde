// Package imagetest boots the card image that users get, and works it by touch. Run it with ./build.sh test-image.
package imagetest
